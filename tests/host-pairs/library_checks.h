// The library's headers are parsed, and the parts that lean on compiler built-ins are run.
#pragma once
#include "check.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <complex>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <queue>
#include <random>
#include <ratio>
#include <regex>
#include <scoped_allocator>
#include <set>
#include <shared_mutex>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <filesystem>
#include <memory_resource>
#include <optional>
#include <string_view>
#include <variant>
#endif

struct Shape {
  virtual ~Shape() = default;
  virtual int sides() const = 0;
};

struct Square : Shape {
  int sides() const override {
    return 4;
  }
};

// The overlay swaps the built-in versions of these for the library's own.
static_assert(std::is_convertible<Square *, Shape *>::value && !std::is_convertible<Shape *, Square *>::value, "");
static_assert(std::is_same<std::decay<const int (&)[3]>::type, const int *>::value, "");
static_assert(std::is_same<std::remove_cv<std::remove_reference<const volatile int &&>::type>::type, int>::value, "");
static_assert(std::is_same<std::remove_all_extents<int[2][3]>::type, int>::value && std::rank<int[2][3]>::value == 2,
              "");
static_assert(std::is_function<int(int)>::value && !std::is_function<int (*)(int)>::value, "");
static_assert(std::is_member_function_pointer<decltype(&Shape::sides)>::value && !std::is_object<int &>::value, "");
static_assert(std::is_trivially_copyable<std::array<int, 2>>::value && !std::is_trivially_copyable<Square>::value, "");
static_assert(std::is_nothrow_move_constructible<std::string>::value, "");

static void check_containers() {
  std::vector<int> numbers(10);
  std::iota(numbers.rbegin(), numbers.rend(), 1);
  std::sort(numbers.begin(), numbers.end());
  numbers.push_back(45);
  CHECK(numbers[2] == 3 && std::accumulate(numbers.begin(), numbers.end(), 0) == 100);

  std::unordered_map<int, int> hashed;
  for (int number : numbers)
    hashed[number % 3]++;
  CHECK(hashed.at(0) == 4 && hashed.at(1) == 4 && hashed.at(2) == 3);
  CHECK(std::make_tuple(1, 2.5) < std::make_tuple(1, 3.0) && std::bitset<70>(0xF1).count() == 5);
}

static void check_objects() {
  std::shared_ptr<Shape> shared = std::make_shared<Square>();
  std::unique_ptr<Shape> unique = std::make_unique<Square>();
  std::function<int(int)> perimeter = [shared](int length) { return length * shared->sides(); };
  CHECK(perimeter(3) == 12 && shared.use_count() == 2 && typeid(Square) == typeid(*unique.get()));
  CHECK(std::bind(std::minus<int>(), 10, std::placeholders::_1)(3) == 7);

  bool caught = false;
  try {
    std::stoi("none");
  } catch (const std::invalid_argument &) {
    caught = true;
  }
  CHECK(caught);
}

static void check_numbers() {
  std::ostringstream text;
  text.precision(2);
  text << std::fixed << std::stod("2.5") << ' ' << std::complex<double>(1, 2) << ' ' << 0.25L;
  CHECK(text.str() == "2.50 (1.00,2.00) 0.25");
  CHECK(std::abs(std::complex<float>(3, 4)) == 5 && std::pow(2.0f, 10) == 1024 && std::hypot(5, 12) == 13);
  CHECK(std::isnan(std::numeric_limits<double>::quiet_NaN()) && 1 + std::numeric_limits<float>::epsilon() > 1);
  CHECK(std::chrono::milliseconds(std::chrono::minutes(2)).count() == 120000);

  // The standard fixes the 10,000th value of each engine.
  std::mt19937 twister;
  std::minstd_rand congruential;
  twister.discard(9999);
  congruential.discard(9999);
  CHECK(twister() == 4123659995u && congruential() == 399268537u);
}

static void check_threads() {
  std::mutex mutex;
  std::atomic<int> total{1};
  std::thread worker([&] {
    std::lock_guard<std::mutex> hold(mutex);
    total += 41;
  });
  worker.join();
  CHECK(total == 42);
}

static void check_cxx17() {
#if __cplusplus >= 201703L
  std::variant<int, double> number = 1.5;
  CHECK(std::visit([](auto value) { return sizeof value; }, number) == sizeof(double));
  CHECK(std::optional<int>().value_or(7) == 7 && std::any_cast<int>(std::any(8)) == 8);
  CHECK(std::apply(std::plus<>(), std::tuple(1, 2)) == 3 && std::string_view("a.cu").substr(2) == "cu");
  CHECK(std::filesystem::path("a/b.cu").stem() == "b");

  char digits[24] = {};
  std::to_chars(digits, digits + 23, -0x123456789abLL, 16);
  CHECK(std::strcmp(digits, "-123456789ab") == 0);

  struct alignas(256) Aligned {
    char byte;
  };
  CHECK(reinterpret_cast<std::uintptr_t>(std::vector<Aligned>(3).data()) % 256 == 0);
#endif
}

static void check_map_and_locale() {
  std::map<std::string, int> ordered{{"b", 2}, {"a", 1}};
  CHECK(ordered.emplace(std::string("c"), 3).second && !ordered.insert(std::make_pair("b", 9)).second);
  CHECK(ordered.begin()->first == "a" && ordered["b"] == 2 && ordered["c"] == 3);
  CHECK(std::toupper('a', std::locale::classic()) == 'A');

  std::tm time{};
  std::istringstream("13:45") >> std::get_time(&time, "%H:%M");
  CHECK(time.tm_hour == 13 && time.tm_min == 45);
}

static void check_library() {
  check_containers();
  check_objects();
  check_numbers();
  check_threads();
  check_cxx17();
  check_map_and_locale();
}
