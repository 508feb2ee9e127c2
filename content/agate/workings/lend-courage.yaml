name: Lend Courage
summary: Take a friend's fear and hold it for them until the job is done.
school: animancy
otherSchools: [filimancy]
difficulty: 1
speed: bonus
range: near
extent: One ally who can hear you
duration: Five Turns
effect: The target is free of one fear, natural or magical, and takes a Boon on their next check to face its cause.
  You hold the fear as a cold weight in one closed fist, and cannot use that hand. If you open it early, the fear
  goes home. If you hold on to the end, it melts.
twist: You take their caution along with their fear. They get the Boon, and will not retreat for any reason.
safety: You get a copy of the fear, and they keep theirs. You cannot approach its cause for a Turn.
safetyAt:
  moderate: It lasts a day.
  major: It lasts a season.
  dire: It is yours for life.
prepared:
  text: You can pocket the fear and keep the use of your hand.
charmed:
  sympathy: a sprig of borage
  grimoire: true
rite:
  text: Take away one sleeper's nightmares.
  sympathy: their pillowcase
  consent: the sleeper
  toll: you dream them instead, one night in seven
  duration: One season
keywords: [fear, courage, morale, support, buff, calm]
related:
  - agate/weather-of-the-heart
  - agate/harbour-ear
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
