name: Dry Quill
summary: Speak, and the words write themselves on anything, for everyone or for one reader.
school: logomancy
difficulty: 0
speed: standard
range: touch
extent: One surface
duration: One day
effect: Up to a hundred words appear as you say them, in your own handwriting, on any surface that holds still, even
  a pond or a misted pane. You can name one reader, and then nobody else sees more than a smudge. The quill takes
  down only languages that you can write.
twist: It writes what you meant instead of what you said, with no tact at all.
safety: The words come out on your face, and do not wash off for a Period.
safetyAt:
  moderate: They stay for a day.
  major: Everything you say appears there for a week.
  dire: Everything you think appears there for a week.
prepared:
  text: It can take down another speaker, for up to a Period.
  bonus: 0
charmed:
  sympathy: a quill that has never been inked
  grimoire: true
keywords: [write, message, note, secret, scribe]
related:
  - agate/mislabel
  - agate/retire-into-the-text
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
