name: Silence Person
summary: Stops a target's body from making any sound.
lists: [Void, Illusion]
mana: { text: "2", cost: 2 }
time: { text: 2s, seconds: 2 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - The target's body can make no sound.
  - It gains 1 proficiency in Stealth, to a maximum of 6. If it is already at 6, it adds your Arcane Power to Stealth
    checks instead.
keywords: [quiet, stealth, sneak]
related: [iron-and-aether/silence-area]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
