name: Retire into the Text
summary: Step into a book, and question the people and walk the places that it describes.
school: logomancy
otherSchools: [topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 4 }
difficulty: 8
speed: prolonged
range: touch
extent: Up to six willing creatures and one book
duration: Up to one day
effect: The targets vanish and appear as a footnote. Inside, all is as the author believed it to be, and its people
  know whatever the author knew, including things left unwritten. Nothing can be carried out, and wounds taken there
  fade on leaving. The book can be shelved or posted meanwhile. You leave by reaching the last page; if the book is
  damaged, everyone is thrown out and loses 4 HP.
twist: You enter as characters, and must play out your parts to the end of the chapter.
safety: Somebody comes out instead. The book's least agreeable character is at large for a week, with your face.
safetyAt:
  dire: You take their place in the text until they are brought back.
prepared:
  text: You can enter and leave at any page that you have marked.
rite:
  text: The author is there too, living or dead, as they were on the day they finished.
  sympathy: a copy in the author's own hand
  toll: one true secret of yours stays in the text, for any reader
keywords: [book, research, hide, smuggle, library, investigate]
related:
  - agate/dry-quill
  - agate/mislabel
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
