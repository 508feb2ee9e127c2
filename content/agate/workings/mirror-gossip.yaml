name: Mirror Gossip
summary: Persuade one mirror to show what another is looking at.
school: eidolomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 5
speed: standard
range: very-far
extent: Two reflecting surfaces
duration: Up to five Turns
slot: focus
effect: Look into anything reflective, and name another such surface in range in which you have once seen your own
  face. You see out of it, reversed and without sound. A puddle or a spoon will do, with the distortions you would
  expect. Anyone who looks straight into the far surface can resist to glimpse you behind their shoulder.
twist: The gossip runs both ways. Your face fills the far surface, and can be heard.
safety: Your reflection leaves to see for itself. For a week it turns up in other people's mirrors, and never in yours.
safetyAt:
  major: It is gone a season, and mouths your secrets.
  dire: It never comes back, and takes service with an enemy.
prepared:
  text: You can hop to any other reflection that the far one can see.
charmed:
  sympathy: a shard of looking glass
  grimoire: true
rite:
  text: Two mirrors show each other at any distance, and carry voices.
  sympathy: the two halves of one broken mirror
  toll: seven weeks of small bad luck
  duration: One season
  slot: none
keywords: [scry, spy, mirror, see, remote, investigate]
related:
  - agate/understudy
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
