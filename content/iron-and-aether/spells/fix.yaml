name: Fix
summary: Locks an object in place.
lists: [Force, Earth, Reality]
mana: { text: "3", cost: 3 }
time: { text: 2s, seconds: 2 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Small or Smaller Object, shape: targets }
effects:
  - An object that is not worn or carried is locked in place.
  - Moving it takes a STR check against your Arcane Save DR.
modifications:
  - text: +2 per size above Small
    effect: Fix a larger object.
    mana: 2
    most: 99
keywords: [lock, immovable]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
