name: Douse
summary: Puts out a fire, larger for more Mana.
lists: [Air]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 20m, metres: 20 }
area: { text: Single Flame, shape: targets }
effects:
  - You put out one Small, Medium or Big fire.
  - A Tiny fire takes no Mana.
modifications:
  - text: "+1"
    effect: Put out one Large fire, or two Big.
    mana: 1
    group: size
  - text: "+2"
    effect: Put out one Huge fire, or two Large.
    mana: 2
    group: size
  - text: "+3"
    effect: Put out one Massive fire, or two Huge.
    mana: 3
    group: size
  - text: "+4"
    effect: Put out one Colossal fire, or two Massive.
    mana: 4
    group: size
doubt: This Air version says nothing of the time that a Tiny fire takes. In the Void, Twilight and Decay version it
  takes none.
keywords: [extinguish, fire]
related: [iron-and-aether/douse-void, iron-and-aether/create-fire]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
