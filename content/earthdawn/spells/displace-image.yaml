name: Displace Image
summary: An illusion hides the target and shows it 4 yards away, where blows at the image do nothing.
discipline: illusionist
circle: 1
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 15
range: touch
duration: Rank+7 rounds
effect: Shifts target's image
castingDifficulty: target Spell Defense
keywords: [decoy, invisible, protect]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 163 }
licence: game-facts
