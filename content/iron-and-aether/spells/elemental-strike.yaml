name: Elemental Strike
summary: A quick strike whose damage type follows your domain.
lists: [Common]
mana: { text: None listed }
time: { text: 2s, seconds: 2 }
range: { text: 30m, metres: 30 }
damage: { text: Varies }
area: { text: Single Target, shape: targets }
effects:
  - The target takes damage (1d6 per point of Arcane Power, plus your spellcasting ability), of a type set by your
    domain.
modifications:
  - text: "+1"
    effect: Roll d8s instead of d6s.
    mana: 1
    damageDie: 8
doubt: The damage type for each domain is not stated. The spell names d6s itself, in an edition whose default die was the d8.
keywords: [attack]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
