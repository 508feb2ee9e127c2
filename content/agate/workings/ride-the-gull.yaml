name: Ride the Gull
summary: Leave your body and travel as a passenger behind an animal's eyes.
school: animancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 6
speed: standard
range: far
extent: One beast no larger than a dog
duration: Up to one Period
slot: concentration
effect: You share the beast's senses wherever it goes, and steer it as you would a wilful pony. It will not face
  fire, and you must resist to get it past food. Your own body lies senseless. You can return at once from any
  distance; if the beast is killed first, you return with 4 HP lost. You understand speech that it hears, though you
  cannot reply.
twist: You trade places. You have the beast entirely, and it has you.
safety: Some of the beast comes home with you. For a day you have its appetites and alarms, and a Hindrance in company.
safetyAt:
  major: It lasts a week, and you cannot speak for the first day.
  dire: You stay in the beast until someone who loves you calls it by your name.
prepared:
  text: Your body can sit up, keep watch and give simple answers.
charmed:
  sympathy: a feather or whisker from that kind of beast
  grimoire: true
rite:
  text: One beast becomes your lodging, which you can enter at will from any distance.
  sympathy: food that it has taken from your mouth
  consent: the beast
  toll: it may borrow you for an hour in return
  duration: One year
  slot: none
keywords: [scout, spy, animal, possess, fly, familiar]
related:
  - agate/hounds-hour
  - agate/sealskin
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
