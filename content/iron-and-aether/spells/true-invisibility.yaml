name: True Invisibility
summary: Makes a target invisible, even while it fights.
lists: [Void, Illusion]
mana: { text: "50", cost: 50 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Target, shape: targets }
effects:
  - The target is invisible, and stays so when it attacks, casts or is hurt.
  - Only arcane means can pierce or end the spell.
keywords: [invisible, hide, stealth]
related: [iron-and-aether/invisibility, iron-and-aether/see-truth]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
