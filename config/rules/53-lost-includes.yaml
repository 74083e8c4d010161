# Standard headers that libstdc++, Thrust and CUB no longer bring in on the side.
version: 1
rules:
  - id: lost-algorithm
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::((stable_|partial_)?sort|(min|max|minmax)_element|(find|count|copy|remove|replace)(_if)?|(all|any|none)_of|for_each|transform|reverse|unique|generate|fill(_n)?|(lower|upper)_bound|binary_search|nth_element|shuffle)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_ALGORITHM}, {inject: legacy/lost_includes.h}]
    done: included <algorithm>
    fix: Include <algorithm>.

  - id: lost-array
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::array'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_ARRAY}, {inject: legacy/lost_includes.h}]
    done: included <array>
    fix: Include <array>.

  - id: lost-atomic
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::atomic(_flag)?'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_ATOMIC}, {inject: legacy/lost_includes.h}]
    done: included <atomic>
    fix: Include <atomic>.

  - id: lost-cassert
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'assert'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CASSERT}, {inject: legacy/lost_includes.h}]
    done: included <cassert>
    fix: Include <cassert>.

  - id: lost-cfloat
    when: {step: compile, language: [cuda, c++]}
    undeclared: '(FLT|DBL)_(MAX|MIN|EPSILON)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CFLOAT}, {inject: legacy/lost_includes.h}]
    done: included <cfloat>
    fix: Include <cfloat>.

  - id: lost-cstdint
    when: {step: compile, language: [cuda, c++]}
    undeclared: '(std::)?u?int(8|16|32|64|ptr|max|_(fast|least)\d+)_t|U?INT(8|16|32|64)_(MAX|MIN|C)|SIZE_MAX'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CSTDINT}, {inject: legacy/lost_includes.h}]
    done: included <cstdint>
    fix: Include <cstdint>.

  - id: lost-cstdio
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(f|s|sn)?printf'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CSTDIO}, {inject: legacy/lost_includes.h}]
    done: included <cstdio>
    fix: Include <cstdio>.

  - id: lost-cstring
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(mem(cpy|set|cmp|move)|str(len|cmp|cpy))'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CSTRING}, {inject: legacy/lost_includes.h}]
    done: included <cstring>
    fix: Include <cstring>.

  - id: lost-ctime
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(time|time_t|clock)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_CTIME}, {inject: legacy/lost_includes.h}]
    done: included <ctime>
    fix: Include <ctime>.

  - id: lost-functional
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(function|bind|c?ref|mem_fn)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_FUNCTIONAL}, {inject: legacy/lost_includes.h}]
    done: included <functional>
    fix: Include <functional>.

  - id: lost-iostream
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(cout|cerr|endl)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_IOSTREAM}, {inject: legacy/lost_includes.h}]
    done: included <iostream>
    fix: Include <iostream>.

  - id: lost-iterator
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::([io]stream(buf)?_iterator|back_inserter)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_ITERATOR}, {inject: legacy/lost_includes.h}]
    done: included <iterator>
    fix: Include <iterator>.

  - id: lost-limits
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::numeric_limits'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_LIMITS}, {inject: legacy/lost_includes.h}]
    done: included <limits>
    fix: Include <limits>.

  - id: lost-memory
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::((unique|shared|weak)_ptr|make_(unique|shared))'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_MEMORY}, {inject: legacy/lost_includes.h}]
    done: included <memory>
    fix: Include <memory>.

  - id: lost-numeric
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(accumulate|iota)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_NUMERIC}, {inject: legacy/lost_includes.h}]
    done: included <numeric>
    fix: Include <numeric>.

  - id: lost-stdexcept
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::((runtime|logic|length|range|overflow|domain)_error|invalid_argument|out_of_range)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_STDEXCEPT}, {inject: legacy/lost_includes.h}]
    done: included <stdexcept>
    fix: Include <stdexcept>.

  - id: lost-string
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(to_)?string'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_STRING}, {inject: legacy/lost_includes.h}]
    done: included <string>
    fix: Include <string>.

  - id: lost-utility
    when: {step: compile, language: [cuda, c++]}
    undeclared: 'std::(exchange|as_const)'
    cause: the source uses {name} without its header, which other headers used to bring in
    cure: [{define: NVCC_COMPAT_INCLUDE_UTILITY}, {inject: legacy/lost_includes.h}]
    done: included <utility>
    fix: Include <utility>.
