name: Thumb on the Map
summary: Make a map so true that the country moves when you touch it.
school: topomancy
otherSchools: [eidolomancy, logomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
  - kind: story
    text: You drew the map yourself, on the spot
difficulty: 9
speed: prolonged
range: very-far
extent: The ground shown on one map
duration: Up to one Period
slot: concentration
effect: "Every creature larger than a dog shows on the map as a moving speck. Three times, as a Standard Action, you
  can touch it: a thumb pressed down halves all movement in one Zone, a breath lays fog over one, and a wet finger
  floods a ford or lane. The changes last as long as the Working. If the map is torn or burnt, it ends harmlessly."
twist: The country corrects itself to match your mistakes. Some path, stream or door is now where you drew it, for good.
safety: You fall into the map, and are a speck on it for a Period. Any careless touch costs you 6 HP.
safetyAt:
  dire: You stay until someone draws you a road to the edge.
prepared:
  text: Specks that you have met are labelled with their names.
rite:
  text: Watch over your own parish from anywhere, with three touches a month.
  sympathy: a map inked with that land's soil
  consent: the land
  toll: you feel every felled tree
  duration: One year
  slot: none
keywords: [scry, map, battlefield, terrain, army, survey]
related:
  - agate/the-long-corridor
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
