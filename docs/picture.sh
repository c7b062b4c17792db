#!/bin/sh
# Remakes weir.svg, the README's picture, from what weir really writes.
set -eu
cd "$(dirname "$0")/../examples"

show() {
  printf '\033[2m$\033[0m \033[1mweir %s\033[0m\n' "$1"
  eval "TZ=UTC ../bin/weir $1 --color always"
  echo
}

{
  show "simple_json.jsonl -l warn+ -n 4 -F pretty"
  show "simple_json.jsonl --by service --agg 'count(), errors=count(level == \"ERROR\"), max(ms)' -F table"
  show "simple_json.jsonl --span 5m --agg 'count()' -F chart"
} | awk '
  BEGIN {
    split("31 #ff7b72 32 #7ee787 33 #e3b341 35 #d2a8ff 36 #79c0ff 2 #8b949e", pairs, " ")
    for (i = 1; i < 12; i += 2) colours[pairs[i]] = pairs[i + 1]
  }
  {
    gsub(/&/, "\\&amp;"); gsub(/</, "\\&lt;")
    count = split($0, parts, "\033\\[")
    line = parts[1]
    for (i = 2; i <= count; i++) {
      codes = substr(parts[i], 1, index(parts[i], "m") - 1)
      colour = codes; sub(/.*;/, "", colour)
      style = (codes ~ /^1(;|$)/ ? " font-weight=\"bold\"" : "") (colour in colours ? " fill=\"" colours[colour] "\"" : "")
      line = line (codes == "0" ? "</tspan>" : "<tspan" style ">") substr(parts[i], length(codes) + 2)
    }
    body = body sprintf("<text x=\"16\" y=\"%d\" xml:space=\"preserve\">%s</text>\n", 8 + 19 * NR, line)
  }
  END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 860 %d\" font-family=\"Menlo, Consolas, DejaVu Sans Mono, monospace\" font-size=\"13\" fill=\"#e6edf3\">\n", 19 * NR + 4
    printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"#0d1117\"/>\n%s</svg>\n", body
  }' >../docs/weir.svg
