name: Create Fire
summary: Starts a fire, larger for more Mana.
lists: [Fire]
mana: { text: "1", cost: 1 }
time: { text: 1.5s, seconds: 1.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Burn
  types: [burn]
  lands: later
area: { text: Single Point, shape: targets }
effects:
  - You make one Small, Medium or Big fire.
  - A Tiny fire is free.
modifications:
  - text: "+1"
    effect: Make one Large fire, or two Big.
    mana: 1
    group: size
  - text: "+2"
    effect: Make one Huge fire, or two Large.
    mana: 2
    group: size
  - text: "+3"
    effect: Make one Massive fire, or two Huge.
    mana: 3
    group: size
  - text: "+4"
    effect: Make one Colossal fire, or two Massive.
    mana: 4
    group: size
doubt: Damage type is burn, but the spell does not say when or to whom it is dealt.
keywords: [fire, ignite]
related: [iron-and-aether/douse-void]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
