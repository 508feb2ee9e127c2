name: Illusory Copy
summary: A decoy draws attacks away from a target.
lists: [Illusion]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 minute, seconds: 60 }
area: { text: Single Target, shape: targets }
effects:
  - A decoy appears up to 2 m from the target. Each attack on the target has a 50% chance of going at the decoy instead.
  - The decoy has 0 Armor and the target's Dodge, and vanishes on taking any final damage.
modifications:
  - text: +1 per copy
    effect: Make one more decoy, up to five extra. Pay for them as you cast.
    mana: 1
    most: 5
doubt: The odds of hitting a decoy when there are several are not stated.
keywords: [decoy, mirror image, protect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
