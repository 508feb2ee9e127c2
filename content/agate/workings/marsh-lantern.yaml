name: Marsh Lantern
summary: Send out a light that looks exactly like someone carrying a lamp.
school: eidolomancy
otherSchools: [animancy]
difficulty: 1
speed: standard
range: far
extent: One moving light
duration: Up to five Turns
slot: concentration
effect: A lantern's glow moves where you direct, at a walk, with the swing of a carried lamp, faint footfalls and
  the hint of a figure behind it. It gives real light. A watcher who is searching for someone must resist or take it
  for their quarry, until they come within arm's reach. In daylight it fools nobody.
twist: The light goes where you send it, but the figure behind it is unmistakably you.
safety: The glow settles in your skull and shines out of your eyes and mouth for five Turns.
safetyAt:
  moderate: It lasts until dawn.
  major: It lasts a week, and draws every night creature.
  dire: It lasts a season, and can be seen from the sea.
prepared:
  text: You can send out a search party of up to five lights.
charmed:
  sympathy: a piece of rotten wood that glows
  grimoire: true
rite:
  text: The light waits at one dangerous place and leads lost travellers out.
  sympathy: mud from that place
  consent: anyone who drowned there
  duration: One winter
  slot: none
keywords: [light, lure, distract, decoy, illusion, stealth]
related:
  - agate/pocket-theatre
  - agate/paper-tiger
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
