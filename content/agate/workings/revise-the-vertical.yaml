name: Revise the Vertical
summary: Choose a new direction for down.
school: archemancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 6 }
difficulty: 11
speed: standard
range: far
extent: Everything in a Zone
zone: true
duration: Up to one Turn
slot: concentration
effect: "Point. Within the Zone everything falls that way: walls become floors, and a river will run up a cliff.
  Creatures can resist to catch hold of something. Whatever falls out of the Zone gets its old weight back, so
  things sent skyward bob at about the height of a mast. You can point anew as a Standard Action. Masonry that was
  only ever stacked comes apart after three rounds."
twist: Down is abolished. Everything in the Zone drifts, and so do you, wherever you stand.
safety: Your own down turns sideways for a Period. Lose 8 HP to the first wall that you meet.
safetyAt:
  dire: It turns straight up, for a week. Stay indoors.
prepared:
  text: Up to six creatures that you name keep their usual footing.
rite:
  text: The new direction holds steady, and you can build on it.
  sympathy: a plumb line that has hung in that place for a month
  consent: the bedrock
  toll: you weigh double for as long as it holds
  duration: One year
  slot: none
keywords: [gravity, fall, fly, climb, control, siege]
related:
  - agate/fault-line
  - agate/open-the-ley
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
