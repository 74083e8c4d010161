# Dot-source this file from $PROFILE. `nvcc-compat complete` knows the candidates, and exits 1 where files fit too.

Register-ArgumentCompleter -Native -CommandName nvcc-compat, nvcc-compat.exe -ScriptBlock {
    param($typed, $command, $cursor)
    $before = @($command.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    & $command.GetCommandName() complete $before.Count $before "$typed" 2>$null | ForEach-Object {
        $fields = $_ -split "`t"
        [System.Management.Automation.CompletionResult]::new($fields[0], $fields[0], 'ParameterValue', $fields[-1])
    }
    if ($LASTEXITCODE) { [System.Management.Automation.CompletionCompleters]::CompleteFilename($typed) }
}
