name: Shadow Step
summary: Makes everyone around you stealthier.
lists: [Void, Twilight]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Sphere (6m), shape: sphere, diameter: 6 }
effects:
  - Everyone in the sphere gains 1 proficiency in Stealth, to a maximum of 6.
  - Anyone already at 6 adds your Arcane Power to Stealth checks instead.
modifications:
  - text: +1 per step
    effect: Everyone gains a further 1 proficiency in Stealth. Those already at 6 gain a further +1 on their checks.
    mana: 1
    most: 99
doubt: The Twilight list differs by domain, and only the Light domain's has this spell.
keywords: [stealth, sneak, hide]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
