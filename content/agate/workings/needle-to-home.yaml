name: Needle to Home
summary: Know the way to the last place where you slept.
school: topomancy
difficulty: 0
speed: bonus
range: touch
extent: Self
duration: One Period
effect: You feel a slight downhill slope toward the last place where you slept a full night, and know roughly how
  many hours' walk away it lies. The pull is straight and takes no account of walls or water. If you slept aboard a
  ship, it points to the ship.
twist: The slope leads to the place that you think of as home, however far off it is and whether or not it still stands.
safety: Left and right change places for you. Take a Hindrance on finding your way for a Period.
safetyAt:
  moderate: It lasts a day.
  major: It lasts a week, and you cannot retrace any route.
  dire: For a season you cannot find a room twice unaided.
prepared:
  text: You can point instead to any one spot where you have chalked your mark.
  bonus: 0
charmed:
  sympathy: a needle and a cork
  grimoire: true
rite:
  text: Give the pull to a traveller, so that they can always find one door.
  sympathy: a splinter from that doorstep
  duration: A year and a day
  extent: One traveller
keywords: [navigate, direction, compass, lost, travel]
related:
  - agate/finders-thread
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
