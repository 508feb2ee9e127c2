name: The Long Afternoon
summary: Fit a whole day, for one room, between two heartbeats of the world.
school: chronomancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
difficulty: 12
speed: standard
range: near
extent: Everyone in a Zone
zone: true
duration: One day within; one round outside
effect: The light in the Zone turns amber and everything beyond it stops. Those inside, friend and foe, have a full
  day in which to sleep, heal, copy a Working or talk. Nothing that they do reaches outside, and anything thrown out
  hangs at the edge. Whoever leaves rejoins the world at the Working's end. A place can bear this once a year.
twist: You get the day, but nothing made or mended in it lasts. You come out with only what you learned and said.
safety: The ratio is reversed, for you alone. You blink, and have stood like a statue for a month.
prepared:
  text: You can leave out of the afternoon anyone whom you name.
rite:
  text: The afternoon lasts a month within. Bring food.
  sympathy: a clock or sundial that belongs to the place
  consent: everyone inside
  toll: each of you ages a year
  duration: One month within; one round outside
keywords: [time stop, rest, recover, prepare, study, haste]
related:
  - agate/keep-till-called
  - agate/leave-out-the-winter
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
