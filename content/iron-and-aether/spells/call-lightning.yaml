name: Call Lightning
summary: Lightning strikes up to three targets, with twice the dice under cloud.
lists: [Lightning]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 100m, metres: 100 }
damage:
  text: Electric
  types: [electric]
area: { text: Up to 3 Targets, shape: targets, count: 3 }
effects:
  - Lightning strikes up to three targets from overhead. Each takes electric damage (1d6 per point of Arcane Power, plus
    your spellcasting ability).
  - In a storm or under an overcast sky, roll twice as many dice.
keywords: [storm, electric]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
