#!/bin/sh
# Remakes weir.svg, the README's picture, from what weir really writes.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
"$root/examples/shop.sh" >shop.log

show() {
  printf '\033[2m$\033[0m \033[1mweir %s\033[0m\n' "$1"
  eval "TZ=UTC \"$root/bin/weir\" $1 --color always" 2>&1 || [ $? -eq 1 ]
  echo
}

{
  show "shop.log -l warn+ -n 2 -F pretty"
  show "shop.log --patterns -k count,percent,level,pattern -F table"
  show "shop.log --compare 'status >= 500' --by build -F table"
  show "shop.log -l warn+ --span 10m --pivot level -F chart"
  show "shop.log -q --agg 'p95(ms)' --assert 'p95_ms < 250'"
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
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 930 %d\" font-family=\"Menlo, Consolas, DejaVu Sans Mono, monospace\" font-size=\"13\" fill=\"#e6edf3\">\n", 19 * NR + 4
    printf "<rect width=\"100%%\" height=\"100%%\" rx=\"8\" fill=\"#0d1117\"/>\n%s</svg>\n", body
  }' >"$root/docs/weir.svg"
