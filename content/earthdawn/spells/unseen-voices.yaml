name: Unseen Voices
summary: The target hears hidden speakers, one per Spellcasting rank, whose words the caster concentrates to choose.
discipline: illusionist
circle: 1
edition: 3
reattuningDifficulty: 7
range: 40 yards
duration: Rank+15 rounds
effect: Illusory voices
castingDifficulty: target Spell Defense
concentration: true
keywords: [sound, distract]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 206 }
licence: game-facts
