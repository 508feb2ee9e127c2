name: Seismic Sense
summary: Senses whatever moves on the ground around you.
lists: [Earth]
mana: { text: "1", cost: 1 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Self, kind: self }
area: { text: Sphere (20m), shape: sphere, diameter: 20 }
effects:
  - You learn the number and position of all moving things in the sphere that touch the ground.
  - You also learn the rough shape of the terrain.
modifications:
  - text: +1 per step
    effect: The sphere's diameter grows by 20 m.
    mana: 1
    most: 99
    addsMetres: 20
doubt: The increase is printed for each Mana spent, without saying whether the first Mana counts. It is taken here as
  extra Mana.
keywords: [detect, tremorsense]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
