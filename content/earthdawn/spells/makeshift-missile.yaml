name: Makeshift Missile
summary: Makes a small object into a throwing weapon, with the Effect Test as its damage.
discipline: wizard
circle: 5
edition: 1
threads: 1
weavingDifficulty: 9
reattuningDifficulty: 15
range: touch
duration: Rank+2 rounds
effect: Willforce+6
armor: unknown
doubt: The first-edition passage consulted stops after the effect line, so the casting difficulty and armor are unknown.
  The summary follows the third edition, which uses the object's Spell Defense and Physical Armor.
keywords: [weapon, throw]
basis: published
source: { title: Earthdawn rulebook, edition: First edition }
licence: game-facts
