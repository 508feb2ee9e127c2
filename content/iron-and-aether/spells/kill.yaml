name: Kill
summary: Kills a weakened target outright, and otherwise deals heavy rot damage.
lists: [Death]
mana: { text: "4", cost: 4 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 20m, metres: 20 }
damage:
  text: Rot, double proficiency
  types: [rot]
  scale: 2
save:
  text: Fort./Will.
  options: [fortitude, willpower]
area: { text: Single Target, shape: targets }
effects:
  - On a failed save, the target dies at once if its Health is no more than 5 × your Arcanist level.
  - If it has more Health than that, or passes the save, it takes rot damage (2d6 per point of Arcane Power, plus your
    spellcasting ability).
doubt: No result is given for a Partial Success.
keywords: [instant death, execute]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
