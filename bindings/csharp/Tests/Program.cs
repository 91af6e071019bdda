// With `driver`, follows the protocol of `bindings/check`. Otherwise runs the tests, in `bindings/fixtures`.
using System.Reflection;

if (args is ["driver"])
{
    Driver.Serve();
    return;
}
foreach (var suite in new[] { typeof(Capabilities), typeof(Mistakes) })
{
    foreach (var test in suite.GetMethods(BindingFlags.Public | BindingFlags.Static))
    {
        ((Action)test.CreateDelegate(typeof(Action)))();
        Console.WriteLine($"ok {test.Name}");
    }
}
