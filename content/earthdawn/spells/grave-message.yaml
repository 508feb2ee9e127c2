name: Grave Message
summary: Sends up to fifty words to a nethermancer, provided that each end is a bone circle, a graveyard or a haunt of spirits.
discipline: nethermancer
circle: 3
edition: 3
threads: 4
weavingDifficulty: 7
reattuningDifficulty: 19
range: 100 miles
duration: Rank days
effect: Message to a nethermancer
castingDifficulty: "by distance: 6 (to 5 miles), 8 (10), 11 (25), 14 (50), 17 (100)"
keywords: [communicate, message]
basis: published
source: { title: Earthdawn Player's Guide, edition: Third edition, page: 174 }
licence: game-facts
