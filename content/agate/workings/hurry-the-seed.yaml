name: Hurry the Seed
summary: Give a plant a season's growth in a breath.
school: biomancy
otherSchools: [chronomancy]
difficulty: 0
speed: standard
range: touch
extent: One seed or small plant
duration: Instant
effect: A seed sprouts, a bud flowers or a green bough ripens enough fruit for one meal. The growth is real and
  permanent, and needs a little soil or water. A seedling in a crack can lift a flagstone or jam a lock. A plant
  hurried twice in one year dies.
twist: The plant runs through the whole year, and leaves you a dry stalk and a handful of good seed.
safety: Your hair and nails get the season's growth. Fine work takes a Hindrance until you trim them.
safetyAt:
  moderate: They regrow each Period for a day.
  major: They come in as twigs, for a month.
  dire: You take root whenever you sleep, for a year.
prepared:
  text: You can train the growth into a simple shape, such as a hook, cup or peg.
charmed:
  sympathy: a pinch of leaf mould
  grimoire: true
rite:
  text: One field escapes blight and ripens a month early.
  sympathy: the last sheaf of its previous harvest
  consent: the field
  toll: it lies fallow next year
  duration: One season
  extent: One field
keywords: [plant, grow, food, herb, garden, nature]
related:
  - agate/hedge-of-spite
  - agate/bone-orchard
  - agate/the-wood-takes-it-back
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
