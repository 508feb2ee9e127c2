name: Snowball
summary: A rolling snowball damages and knocks down those in its path.
lists: [Frost]
mana: { text: "4", cost: 4 }
time: { text: 5s, seconds: 5 }
range: { text: 20m, metres: 20 }
damage:
  text: Frz./Phys.
  types: [freeze, physical]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: "Cylinder (D: 4m, L: 20m)", shape: cylinder, diameter: 4, length: 20 }
effects:
  - A snowball rolls the length of the cylinder, dealing freeze/physical damage (1d6 per point of Arcane Power, plus
    your spellcasting ability) along the way.
  - On a failed save, a creature falls prone. On a Partial Success, there is a 50% chance of the same.
keywords: [ice, cold, prone]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
