name: Sense Elemental
summary: Senses nearby elementals of your own domain.
lists: [Common]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - You learn the number and position of the elementals in the sphere, but only those of your own domain.
modifications:
  - text: +1 per step
    effect: The sphere's diameter grows by 10 m.
    mana: 1
    most: 99
    addsMetres: 10
doubt: The increase is printed for each Mana spent, without saying whether the first Mana counts. It is taken here as
  extra Mana.
keywords: [detect]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
