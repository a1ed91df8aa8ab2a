mythfire: map 1
title: Great Plain
tiles: [
  plain 0002, plain 0003, plain 0004, plain 0005,
  plain 0101, plain 0102, plain 0103, plain 0104, plain 0105,
  plain 0201, plain 0202, plain 0203, plain 0204, plain 0205, plain 0206,
  plain 0300, plain 0301, plain 0302, plain 0303, plain 0304, plain 0305, plain 0306,
  plain 0401, plain 0402, plain 0403, plain 0404, plain 0405, plain 0406,
  plain 0501, plain 0502, plain 0503, plain 0504, plain 0505,
  plain 0602, plain 0603, plain 0604, plain 0605,
  ]
