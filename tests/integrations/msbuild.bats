#!/usr/bin/env bats
# integrations/msbuild, with real MSBuild and the real nvcc.

load ../helpers

setup() {
  isolate
  use_toolchain cuda-13.0
  export DOTNET_ROOT=$TOOLCHAINS/dotnet/lib/dotnet DOTNET_CLI_HOME=$BATS_FILE_TMPDIR LC_ALL=C.UTF-8
  export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1
  FOLDER=$ROOT/integrations/msbuild
  mkdir 'Zoë (x64) app'
  cd 'Zoë (x64) app' || return
}

msbuild() {
  "$DOTNET_ROOT/dotnet" msbuild -nologo -nr:false -tl:off -v:n -p:NvccCompatFolder="$FOLDER" \
    -p:NvccCompatExe="$NVCC_COMPAT" "$@"
}

compiled() {
  sed -n 's/^ *Compiling //p' <<<"$output" | xargs
}

# project ITEMS [PROPERTIES]: as in a .vcxproj, the Build target reaches ClCompile, and links what Link holds.
project() {
  cat >app.proj <<END
<Project DefaultTargets="Build">
  <PropertyGroup><IntDir>x64/Debug/</IntDir>${2-}</PropertyGroup>
  <Import Project="$FOLDER/NvccCompat.props" />
  <ItemGroup>$1</ItemGroup>
  <Target Name="ClCompile" />
  <Target Name="Clean" />
  <Target Name="Build" DependsOnTargets="ClCompile"><Message Text="link: @(Link) lib: @(Lib)" /></Target>
  <Import Project="$FOLDER/NvccCompat.targets" />
</Project>
END
}

@test "msbuild: the sample fails with bare nvcc, and with us builds with no error or warning" {
  cp "$ROOT"/examples/msbuild/* .
  run -1 msbuild -p:NvccCompatExe=nvcc
  says 'error .*cudaThreadSynchronize'
  run -0 msbuild -warnAsError
  says 'note: .*\[thread-api\]'
  says 'note: .*\[pow-unresolved\]' # found by a first attempt, whose error must not show
  says '^ +0 Warning\(s\)'
  run -0 build/app
  says '^(338350|built; running it needs a GPU)$'
  run -0 msbuild
  lacks 'Compiling|nvcc-compat"'
  run -0 msbuild -t:Clean
  [[ -z $(ls build) ]]
}

@test "msbuild: a change to a source, a header, an option or a further input compiles only what it touches" {
  mkdir 'my headers'
  echo '#include "in;ner 100%.h"' >'my headers/outer.h'
  touch 'my headers/in;ner 100%.h' data.txt
  echo '#include "outer.h"' >a.cpp
  echo 'int b;' >b.cpp
  # shellcheck disable=SC2016 # MSBuild expands it
  project '<NvccCompat Include="a.cpp" Options="-I&quot;my headers&quot;" />
           <NvccCompat Include="b.cpp" Options="$(More)" AdditionalInputs="data.txt;app.proj" />'
  run -0 msbuild
  [[ $(compiled) == 'a.cpp b.cpp' ]]
  says 'link: x64/Debug/a.cpp.obj;x64/Debug/b.cpp.obj lib: $'
  run -0 msbuild
  [[ $(compiled) == '' ]]
  says 'link: x64/Debug/a.cpp.obj;x64/Debug/b.cpp.obj'
  touch 'my headers/in;ner 100%.h'
  run -0 msbuild
  [[ $(compiled) == a.cpp ]]
  touch data.txt
  run -0 msbuild
  [[ $(compiled) == b.cpp ]]
  run -0 msbuild -p:More=-Db=renamed
  [[ $(compiled) == b.cpp ]]
  grep -q renamed x64/Debug/b.cpp.obj

  rm 'my headers/in;ner 100%.h'
  for _ in first again; do
    run -1 msbuild -p:More=-Db=renamed
    says 'outer\.h.*error.*in;ner 100%\.h'
  done
  echo 'int a;' >a.cpp
  run -0 msbuild -p:More=-Db=renamed -p:ConfigurationType=StaticLibrary
  [[ $(compiled) == a.cpp ]]
  says 'link:  lib: x64/Debug/a.cpp.obj;x64/Debug/b.cpp.obj'
}

@test "msbuild: two sources with one object are an error" {
  project '<NvccCompat Include="one/k.cu;two/k.cu" />'
  run -1 msbuild
  says 'error : one/k.cu and two/k.cu would share the object x64/Debug/k.cu.obj'
}

@test "msbuild: an installed copy finds its program, and under Visual C++ matches the C runtime" {
  mkdir -p prefix/bin prefix/share/nvcc-compat/integrations
  cp -r "$FOLDER" prefix/share/nvcc-compat/integrations
  printf '#!/bin/sh\necho "installed: $*"\n' >prefix/bin/nvcc-compat
  chmod +x prefix/bin/nvcc-compat
  touch k.cu
  FOLDER=prefix/share/nvcc-compat/integrations/msbuild project '<NvccCompat Include="k.cu" />' \
    '<PlatformToolset>v143</PlatformToolset><UseDebugLibraries>true</UseDebugLibraries>'
  run -0 "$DOTNET_ROOT/dotnet" msbuild -nologo -nr:false -tl:off -v:n
  says 'installed: --use-local-env -Xcompiler /MDd +-c '
}

# NVIDIA's files and Visual C++'s SetEnv task do not exist on Linux, so the project has stand-ins for both.
@test "msbuild: the redirect sends NVIDIA's command through us, and keeps the project's toolkit" {
  local chosen
  chosen=$("$ROOT/scripts/toolchain" cuda-12.4)
  echo '__global__ void k() {}' >k.cu
  cat >app.proj <<END
<Project DefaultTargets="CudaBuild">
  <PropertyGroup>
    <CudaToolkitBinDir>$chosen/bin</CudaToolkitBinDir>
    <CudaToolkitNvccPath>\$(CudaToolkitBinDir)/nvcc</CudaToolkitNvccPath>
  </PropertyGroup>
  <Import Project="$FOLDER/NvccCompat.Redirect.props" Condition="'\$(Bare)' == ''" />
  <UsingTask TaskName="SetEnv" TaskFactory="RoslynCodeTaskFactory" AssemblyFile="\$(MSBuildToolsPath)/Microsoft.Build.Tasks.Core.dll">
    <ParameterGroup><Name /><Value /><Prefix /></ParameterGroup>
    <Task><Code>System.Environment.SetEnvironmentVariable(Name, Value);</Code></Task>
  </UsingTask>
  <Target Name="CudaBuild">
    <Exec Command='"\$(CudaToolkitNvccPath)" -gencode=arch=compute_35,code=\"sm_35,compute_35\" -x cu --machine 64 -ptx k.cu' />
  </Target>
</Project>
END
  run -1 msbuild -p:Bare=yes
  says "Unsupported gpu architecture 'compute_35'"
  run -0 msbuild -warnAsError
  says 'note: CUDA 12.4 no longer has'
  grep -q 'release 12.4' k.ptx
}
