name: Martial Prescience
summary: Improves a target's skill with weapons.
lists: [Prophecy]
mana: { text: "5", cost: 5 }
time: { text: 2.5s, seconds: 2.5 }
range: { text: Touch, kind: touch }
duration: { text: 10 minutes, seconds: 600 }
area: { text: Single Target, shape: targets }
effects:
  - The target gains 1 proficiency in its chosen Weapon Skill or Skills, to a maximum of 6.
  - For a skill already at 6, it adds your Arcane Power to its attacks instead.
keywords: [weapon, buff]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
