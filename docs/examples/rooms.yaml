# Rooms and furniture: the draft of `vdgen domain infer rooms.jsonl`, finished. The scenes have edges but no geometry.
name: rooms
noun: name
things: [thing, item]
pictures: [room]
conventions: An armchair counts as a chair. Things are next to each other only if nothing stands between them.

attributes:
  state:
    general: false
    applies_to: [box, cabinet, wardrobe]
    values: {open: {}, closed: {}}
  color:
    values: {black: {}, blue: {}, brown: {}, green: {}, white: {}}
  material:
    link: made of
    values:
      fabric: {predicates: [made of fabric]}
      glass: {predicates: [made of glass]}
      leather: {predicates: [made of leather]}
      metal: {predicates: [made of metal]}
      wood: {adjective: wooden, predicates: [made of wood, wooden]}
  name:
    word: type
    general: false
    values:
      table: {flags: [category]}
      coffee table: {aliases: [coffee_table], parents: [table]}
      dining table: {aliases: [dining_table], parents: [table]}
      side table: {aliases: [side_table], parents: [table]}
      desk: {like: [table]}
      chair: {}
      armchair: {parents: [chair]}
      sofa: {synonyms: [couch]}
      bed: {}
      cabinet: {}
      wardrobe: {}
      shelf: {plural: shelves}
      basket: {}
      box: {}
      clock: {}
      cushion: {}
      lamp: {}
      vase: {}
  room:
    of: scene
    general: false
    descriptive: false
    values: {bedroom: {}, dining room: {}, living room: {}, study: {}}

relations:
  next to: {words: [next to, beside], aliases: [next_to], opposite: next to, spatial: true}
  on: {words: [on], opposite: supporting, spatial: true}
  under: {words: [under], spatial: true}
  # Never said. It keeps "Is the table under the lamp?" from being answered "no".
  supporting: {opposite: on, like: [under]}
