name: True Blazing Fists of Rage
summary: Real fire wreathes the target's hands or feet, and its unarmed hits use the Effect Test for damage.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 16
range: touch
duration: Rank+4 rounds
effect: Willpower+2
castingDifficulty: target Spell Defense
armor: physical
keywords: [fire, unarmed]
related: [earthdawn/blazing-fists-of-rage]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 205 }
licence: game-facts
