name: Air Mattress
summary: Turns a blanket into a bed of air, where eight hours of unbroken sleep give +2 on one Recovery Test soon after waking.
discipline: elementalist
circle: 2
edition: 3
threads: 1
weavingDifficulty: 7
reattuningDifficulty: 17
range: touch
duration: 10 hours
effect: Recovery Test +2
castingDifficulty: 6
keywords: [heal, recovery, sleep, rest]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 146 }
licence: game-facts
