name: Boulder
summary: A rolling boulder damages and knocks down the creatures in its path.
lists: [Earth]
mana: { text: "4", cost: 4 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 10m, metres: 10 }
damage:
  text: Physical
  types: [physical]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: "Cylinder (D: 4m, L: 20m)", shape: cylinder, diameter: 4, length: 20 }
effects:
  - A boulder rolls the length of the cylinder, and creatures in its path take physical damage (1d6 per point of Arcane
    Power, plus your spellcasting ability).
  - On a failed save, a creature falls prone. On a Partial Success, there is a 50% chance of the same. A success leaves
    only the damage, with no reduction listed.
keywords: [prone, rock]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
