name: Finder's Thread
summary: Follow a thread from a piece of something to the rest of it.
school: filimancy
otherSchools: [topomancy]
difficulty: 1
speed: standard
range: very-far
extent: One missing part or partner
duration: Up to one Period
slot: concentration
effect: "Hold a part of a thing, or one of a pair: a torn hem, a key, an odd earring. A thread that only you can see
  runs from it to its fellow, along the route by which the two were parted. It fades if they have been apart longer
  than they were together. If the fellow is out of range, the thread shows the first part of the way."
twist: The thread leads to whoever most wants the thing found, or most wants it to stay lost.
safety: The thread unravels from you. One small possession goes missing within the Period.
safetyAt:
  moderate: It is something that you need today.
  major: It is the most valuable thing you carry.
  dire: It is a companion, who wakes a day's walk away.
prepared: {}
charmed:
  sympathy: the part or partner itself
rite:
  text: The thread crosses any distance, and can lead to a missing person.
  sympathy: something that they wore until it wore out
  toll: lose something of your own on purpose, and never look for it
  duration: Until you find them, or one season
  slot: none
  sympathyBonus: true
keywords: [find, track, locate, lost, search, investigate]
related:
  - agate/needle-to-home
  - agate/tug
  - agate/haul-home
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
