name: Harbour Ear
summary: Share a rough trading tongue with someone whose language you do not know.
school: logomancy
otherSchools: [animancy]
difficulty: 1
speed: standard
range: near
extent: You and one speaker
duration: Up to one Period
slot: concentration
effect: You and one other creature that has a language understand each other as though you had both spent a month on
  the same docks. Goods, numbers, directions, threats and thanks come through perfectly. Poetry, law and irony do
  not, and checks that rely on them take a Hindrance. Listeners hear each of you speak your own tongue.
twist: You trade languages outright. For the Period you speak only theirs, and they only yours.
safety: Your nouns slip their moorings. For five Turns each comes out as the name of a fish.
safetyAt:
  moderate: It lasts a day.
  major: It lasts a week, and affects your writing.
  dire: It lasts a season, and all you hear is fish as well.
prepared:
  text: You can also get the gist of anything that they have written.
charmed:
  sympathy: a foreign coin, held under the tongue
  grimoire: true
rite:
  text: You learn their language as well as they know it.
  sympathy: a cup that you have both drunk from
  consent: the speaker
  toll: one word of your own tongue, which they choose, is lost to you for good
  duration: One season
  slot: none
keywords: [translate, language, speak, understand, social]
related:
  - agate/weather-of-the-heart
  - agate/lend-courage
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
