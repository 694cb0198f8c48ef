# Times Scid for scid.ts. Its arguments are a PGN file, a new database, the number of rounds, and FENs.
# Each line of output is a name, milliseconds, and a number of games.
lassign $argv pgn base rounds
set fens [lrange $argv 3 end]

proc milliseconds {script} {
  set started [clock microseconds]
  uplevel 1 $script
  return [expr {([clock microseconds] - $started) / 1000.0}]
}

# Tk would show an error in a window, and wait.
if {[catch {
  set db [sc_base create $base]
  puts "import [milliseconds {sc_base import $db $pgn}] [sc_base numGames $db]"
  sc_base close $db
  puts "open [milliseconds {set db [sc_base open $base]}] [sc_base numGames $db]"

  for {set round 0} {$round < $rounds} {incr round} {
    for {set index 0} {$index < [llength $fens]} {incr index} {
      sc_game new
      sc_game startBoard [lindex $fens $index]
      set time [milliseconds {
        sc_filter search $db tree board
        sc_tree stats $db tree 0 frequency
      }]
      puts "tree$index $time [sc_filter count $db tree]"
    }
  }
} message]} {
  puts stderr $message
  exit 1
}
exit
