name: Invisibility
summary: Makes a target invisible until it attacks, casts or is hurt.
lists: [Void, Illusion]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target is invisible to normal sight, which uses visible light.
  - The spell ends if it attacks, casts a spell or takes final damage other than fatigue.
modifications:
  - text: "+1"
    effect: The target is hidden from infrared as well.
    mana: 1
keywords: [invisible, hide, stealth]
related: [iron-and-aether/true-invisibility]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
