name: Absolute Radiance
summary: A column of light burns and blinds those inside it.
lists: [Radiance]
mana: { text: "15", cost: 15 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Burn
  types: [burn]
  reducedBy: armor
  sustained: true
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: "Cylinder (D: 10m, L: 20m)", shape: cylinder, diameter: 10, length: 20 }
effects:
  - A column of light appears, with one end on the ground.
  - Anyone inside takes burn damage (1d6 per point of Arcane Power, plus your spellcasting ability) on entering the area
    and at the start of each turn there. Only Armor reduces it.
  - Everyone inside but you is blinded.
  - The column sheds 100 m of bright and dim light.
doubt: Light is printed as one figure, 100 m "bright and dim"; how it divides between the two is not stated in the spell.
keywords: [light, blind]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
