name: Mage Armor
summary: One piece of armor glows faintly and gains 4 Physical Armor, a bonus that does not stack.
discipline: wizard
circle: 5
edition: 1
threads: 1
weavingDifficulty: 12
reattuningDifficulty: 16
range: touch
duration: Rank+7 minutes
effect: +4 Physical Armor
castingDifficulty: higher of armor and wearer Spell Defense
keywords: [protect, armour]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
