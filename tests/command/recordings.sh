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
