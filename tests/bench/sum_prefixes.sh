# shellcheck shell=sh
# The peer of --sum: adds each size to every prefix of its path, and sorts the sums.
# shellcheck disable=SC2016
mawk -F '\t' '{
  path = "."
  sum[path] += $1
  steps = split($2, step, "/")
  for (at = 1; at <= steps; at++) sum[path = path "/" step[at]] += $1
}
END { for (path in sum) printf "%.0f\t%s\n", sum[path], path }' "$1" | sort -rn
