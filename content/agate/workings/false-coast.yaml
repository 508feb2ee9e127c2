name: False Coast
summary: Redraw a whole horizon, with its headlands, harbour lights and stars.
school: eidolomancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
difficulty: 13
speed: prolonged
range: very-far
extent: All the land and water in sight
duration: Until the next noon
effect: Decide how the scene around you appears to anyone approaching. You can hide a town, show a fleet at anchor,
  or lay open water over a reef. Sounds, smells, compasses and the stars all agree with you; only touch and a
  sounding line do not. A pilot who has known the place for years can resist, to feel that something is wrong
  without seeing what.
twist: The coast appears as it did a thousand years ago, with whatever stood there then, and its lights are lit.
safety: You alone see a false world, changed anew each dawn for a season. You cannot travel without a guide.
prepared:
  text: Anyone who carries a token signed by you sees the true coast.
rite:
  text: An island is lost to all who were not born on it.
  sympathy: every chart of it that is kept on the island, burnt
  consent: its eldest inhabitant
  toll: no trade, letter or rescue finds it either
  duration: Seven years
keywords: [illusion, terrain, hide, fleet, army, mirage, navigate]
related:
  - agate/weigh-the-islands-anchor
  - agate/wake-the-figurehead
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
