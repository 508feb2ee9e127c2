name: Douse
summary: Puts out a fire, larger for more Mana.
lists: [Void, Twilight, Decay]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 20m, metres: 20 }
area: { text: Single Fire, shape: targets }
effects:
  - You put out one Small, Medium or Big fire.
  - A Tiny fire takes no Mana and no time.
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
doubt: The Air version is nearly the same, but it waives only the Mana for a Tiny fire and says nothing of the time. The
  Twilight list differs by domain, and only the Light domain's has this spell. The Decay list differs by domain, and
  only the Soul domain's has this spell.
keywords: [extinguish, fire]
related: [iron-and-aether/douse-air, iron-and-aether/create-fire]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
