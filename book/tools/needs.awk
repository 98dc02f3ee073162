# Prints PAGE:PREREQUISITE for all that the pages' directives use, so that make
# builds it first. filters/page.lua resolves names by the same rules.
# Variables: build, site, runs, translated.

function resolve(name) {
  if (name ~ /^build\//) return build substr(name, 6)
  return name ~ /\// ? name : "chapters/" page "/" name
}

function need_only(file) { print site "/" edition "/" page ".html:" file }

# A translated page needs the English too, for its snippets to search.
function need(file,    inside) {
  need_only(file)
  if (edition == "en" || index(file, build "/") != 1) return
  split(substr(file, length(build) + 2), inside, "/")
  if (index(" " translated " ", " " inside[1] " "))
    need_only(build "/" edition substr(file, length(build) + 1))
}

function need_run(file, product,    stem) {
  if (file !~ /\.scn$/) return need(file "/" product)
  stem = substr(file, 1, length(file) - 4)
  need(file)
  need(stem ".expected")
  need(runs "/" edition "/" stem "/" product)
  need(runs "/en/" stem "/" product)
}

FNR == 1 {
  depth = split(FILENAME, folders, "/")
  edition = folders[depth - 1]
  page = folders[depth]
  sub(/\.md$/, "", page)
  if (edition != "en") need_only(build "/translate")
  fenced = 0
}

{ sub(/\r$/, "") }
/^(```|~~~)/ { fenced = !fenced }
fenced || !/^@/ { next }

$1 == "@demo" {
  program = resolve(NF > 1 && $2 !~ /=/ ? $2 : "demo")
  need(program ~ /^chapters\// ? build "/" program : program)
}
$1 == "@stpe" {
  need(build "/stpe")
  # A page may show what stpe says of a file that is not there.
  for (i = 2; i <= NF; i++)
    if ($i ~ /\.(scn|events)$/ && (getline line < resolve($i)) >= 0) need(resolve($i))
}
NF < 2 { next }
$1 ~ /^@(listing|patch|output|figure)$/ { need(resolve($2)) }
$1 ~ /^@(scenario|summary|narration)$/ { need_run(resolve($2), "summary.txt") }
$1 ~ /^@(still|leader|timeline)$/ { need_run(resolve($2), "steps.json") }
$1 == "@stepper" || ($1 == "@scenario" && !/ steps=no/) {
  need_run(resolve($2), "pictures.json")
}
