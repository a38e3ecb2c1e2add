// Stands in for <bits/stdc++.h>, which only GCC's library has. adapter.hpp has the common headers.

#include <atomic>
#include <cctype>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstddef>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <limits>
#include <mutex>
#include <optional>
#include <random>
#include <regex>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <type_traits>
#include <utility>
#include <valarray>
#include <variant>
#if __has_include(<ranges>)
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif
