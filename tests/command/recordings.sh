# shellcheck shell=sh disable=SC2154
# Part of check.sh: recorded runs, and standard output.

holds 'record' prints 'events to once.events' record once.scn -o once.events
holds 'a recording is narrated' prints 'starts report, on time' run once.events
holds 'record to standard output' prints '%stpe-events 1' record once.scn -o -
holds 'the same events there' cmp out once.events
cp once.events unnamed
holds 'a recording by any name' prints 'starts report' run unnamed
holds 'a recording on standard input' prints 'starts report' run - <once.events
holds 'a stretch of a recording' prints 'starts report' run once.events --from 300ms
holds 'only that stretch of it' [ "$(grep -c schedules out)" = 0 ]
holds 'graphs on standard output' prints 'graph' draw once.events -o -
holds 'no file named -' [ ! -e - ]
holds '-o=FILE' prints 'to equals.events' record once.scn -o=equals.events
holds '--output=FILE' prints 'to long.events' record once.scn --output=long.events

head -c 900 once.events >cut.events
holds 'a recording that was cut short' prints 'schedules report' run cut.events
holds 'which is noted' grep -q '^stpe: cut.events:[0-9]*: .*cut short' err
sed '5s/^0 /0 0 /' once.events >damaged.events
holds 'a damaged recording' refuses 'damaged.events:5: ' draw damaged.events -o figures
sed '1s/1/2/' once.events >newer.events
holds 'a newer recording' refuses 'newer.events:1: ' run newer.events
holds 'a missing recording' refuses 'cannot read absent.events' run absent.events
holds 'a recording has no summary' refuses '--summary needs a scenario' run --summary once.events
holds 'a recording cannot be explored' refuses 'explore needs a scenario' explore once.events
holds 'recording over the scenario' refuses 'being read' record once.scn -o once.scn
holds 'a refused run' refuses 'budget' record once.scn --max-steps 5 -o once.events
holds 'spoils no recording' cmp once.events unnamed
holds 'nowhere to record' refuses 'cannot write' record once.scn -o absent/x.events

"$handoff" --record pools.events >/dev/null
holds 'two pools' prints 'pool 2  worker-1  starts' run pools.events
holds 'the first pool' prints 'clock     starts' run pools.events --pool 1
holds 'has none of the second' [ "$(grep -c worker- out)" = 0 ]
holds 'the second pool' prints 'clock     schedules' run pools.events --pool 2
holds 'a drawing is of the first' prints 'frames' draw pools.events -o pool
holds 'and says so' grep -q 'has 2 pools' err
holds 'the second heap' prints 'frames' draw pools.events --pool 2 -o pool
holds 'is drawn' grep -q 'worker-2' pool/timeline.dot
holds 'no third pool' refuses 'has no pool 3' run pools.events --pool 3

ends_with() { printf '%b' "$1" | "$stpe" run - | tail -n 1 | grep -q "$2\$"; }
holds 'a deadlock says who waits' ends_with '0 schedule a waits-for=a' 'for whom: a → a'
holds 'for a child' ends_with '0 schedule a\nin a schedule b\nin a get b' 'for whom: a → b'
holds 'for the pool' ends_with '0 schedule a\nin a await-termination' 'a → awaitTermination'
holds 'and names a few' ends_with 'executor workers=9\n0 schedule a count=9 waits-for=b\n1s schedule b' 'a-6 → b, …'
holds 'a wait that ended is none' ends_with '0 schedule a\n0 schedule b waits-for=a' 'nothing is left to happen'

# Over 10,000 steps, with a late run in the middle and a failure near the end.
printf '%s\n' '0ms fixed-rate beat every=10ms fails=1900' '0ms schedule hog after=9001ms takes=5ms' \
  '0ms schedule victim after=9002ms' >long.scn
"$stpe" record long.scn -o long.events >/dev/null
holds 'a long recording is narrated at its findings' prints '1. The periodic task beat' run long.events
holds 'up to its last step' grep -q 'ends the run' out
holds 'and no more' [ "$(wc -l <out)" -lt 1020 ]
holds 'which is said' grep -q 'steps [0-9]* to \([0-9]*\) of \1, from .*--from 0' err
"$stpe" run long.scn >whole
holds 'all of a long recording' prints 'ends the run' run long.events --from 0
holds 'is the scenario' cmp out whole
holds 'from a step on' prints 'beat' run - --step 5000 <long.events
sed -n '5000,5999p' whole >wanted
holds 'are those steps' cmp out wanted
holds 'a long recording is drawn' prints 'Wrote 1000 frames' draw long.events -o long
holds 'where only the worst finding has a step' [ "$(grep -c '"step":' long/findings.json)" = 1 ]
holds 'the second finding' prints 'Wrote 20 frames' draw long.events --finding 2 --max-frames 20 -o long
holds 'is in the middle' grep -q '"time":"9006ms","step":10,' long/findings.json
sed -n 12p long/steps.json >middle
holds 'at its own step' grep -q 'starts victim' middle
holds 'a page says its stretch' prints '<h1>long.events · steps 1 to 3 of' view long.events --step 1 --max-frames 3 -o -
holds 'no such finding' refuses 'has no finding 3' run long.events --finding 3
holds 'no such step' refuses 'has no step 99999' draw long.events --step 99999 -o long
holds 'two stretches' refuses 'in one way' run long.events --step 2 --from 1s
holds 'a finding of a scenario' refuses 'needs a recording' run long.scn --finding 1

# A page may be passed on, so a recording must not put the reader's files in it.
echo 'private words' >private.txt
printf '%s\n' '%stpe-events 1' '0 thread thread=1' '0 place place=1 line=1 "private.txt"' \
  '0 note thread=1 place=1 "" "line.end"' '0 end' >prying.events
holds 'a page on standard output' prints '</html>' view prying.events -o -
holds 'holds no file that the recording names' [ "$(grep -c 'private words' out)" = 0 ]
printf '%%stpe-events 1\n0 thread thread=1 "\350\256\242\345\215"\n0 note thread=1 "" "line.end"\n0 end\n' >name.events
holds 'a name that was cut in a character' prints '"thread":"订"' view name.events -o -

# tell FILE FOLDER
tell() {
  "$stpe" draw "$1" -o "$2" >/dev/null 2>&1 && "$stpe" run "$1" >"$2/narration" 2>/dev/null ||
    echo "$2" >"$2/error"
}

for scenario in "$cases"/*.scn "$cases"/*/*.scn; do
  "$stpe" record "$scenario" -o case.events >/dev/null 2>&1
  tell "$scenario" played
  tell case.events recorded
  holds "$scenario and its recording agree" diff -r played recorded
  cat played/steps.json >>all-steps.json
done

marks_statements() { (cd "$here/../.." && sh "$here/statements.sh" "$scratch/all-steps.json"); }
holds 'each step marks a statement' marks_statements
