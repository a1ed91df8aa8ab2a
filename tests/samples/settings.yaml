mythfire: settings 1
ui_scale: 150%
animation: fast
full_screen: 'on'
sound: 'off'
volume: 25%
hex_numbers: always
confirmations: grave
dice: real
west: person
east: hard
